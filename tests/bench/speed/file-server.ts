import { createServer } from 'node:http'

// The floor: a bare Node server, in a process of its own, that sends the Brotli files it is handed.

process.once('message', (files: Record<string, { type: string; body: Uint8Array }>) => {
  const server = createServer((request, response) => {
    const file = files[request.url?.split('?')[0] ?? '']
    if (!file) return void response.writeHead(404).end()
    const headers = {
      'content-type': file.type,
      'content-encoding': 'br',
      'content-length': file.body.length,
    }
    response.writeHead(200, headers).end(file.body)
  })
  server.listen(0, '127.0.0.1', () => process.send?.(server.address()))
})
process.once('disconnect', () => process.exit())
