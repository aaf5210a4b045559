import { usePage } from './page-context.tsx'

/** Made-up reviews and figures show the layout in test mode. Where money is real, nobody sees them. */
export function useGenuine() {
  const isLive = usePage().mode === 'live'
  return ({ sample }: { sample: boolean }) => !(isLive && sample)
}
