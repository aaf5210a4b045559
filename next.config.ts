import type { NextConfig } from 'next'

const config: NextConfig = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // The front door compresses and caches pages, and optimises images.
  compress: false,
  // A page is cached whole, so its metadata belongs in the head for every reader, not streamed after it.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  // `npm test` runs the type checker on the whole source.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
  // The landing holds its styles, so it must get no other page's with them.
  experimental: { cssChunking: { type: 'graph', requestCost: 100 }, inlineCss: true, isrFlushToDisk: false },
}

export default config
