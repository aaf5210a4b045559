import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import react from '@vitejs/plugin-react'
import { createServer } from 'vite'
import { packagePath } from '#server/platform/package-root.ts'
import { studioViteConfig } from '../build/build-studio.ts'

/** Serves the Studio from source. Vite takes its hot-reload socket from the given server's upgrades. */
export async function startStudioDev(httpServer: Server) {
  const vite = await createServer({
    ...studioViteConfig,
    plugins: [...studioViteConfig.plugins, react()],
    server: {
      middlewareMode: true,
      hmr: { server: httpServer },
      // The project folder also holds the database, which Vite would otherwise serve.
      fs: { allow: ['studio', 'schemas', 'core', 'node_modules'].map((folder) => packagePath(folder)) },
    },
  })
  return {
    handle(request: IncomingMessage, response: ServerResponse) {
      request.url = request.url?.replace(/^\/studio(?=$|\?)/, '/studio/')
      vite.middlewares(request, response)
    },
    close: () => vite.close(),
  }
}
