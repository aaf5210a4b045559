const builders: Record<string, () => Promise<unknown>> = {
  server: async () => (await import('./build-server.ts')).buildServer(),
  site: async () => (await import('./build-site.ts')).buildSite(),
  studio: async () => (await import('./build-studio.ts')).buildStudio(),
}

const builder = builders[process.argv[2] ?? '']
if (!builder) throw new Error(`Name what to build: ${Object.keys(builders).join(', ')}.`)
await builder()
