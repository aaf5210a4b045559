import { parentPort } from 'node:worker_threads'
import { renderToBuffer } from '@react-pdf/renderer'
import { pdfDocuments, type PdfKind } from './documents.ts'
import { drawable, loadFonts } from './typesetting.ts'

await loadFonts()

// A failure is left unhandled on purpose: it ends the worker, and reaches the renderer as its error.
parentPort?.on('message', ({ kind, props }: { kind: PdfKind; props: never }) => {
  void renderToBuffer(pdfDocuments[kind](drawable(props))).then((bytes) => parentPort?.postMessage(bytes))
})
