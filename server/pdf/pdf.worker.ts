import { parentPort } from 'node:worker_threads'
import { Font, renderToBuffer } from '@react-pdf/renderer'
import { pdfDocuments, type PdfKind } from './documents.ts'
import { fontPath, pdfFonts } from './fonts.ts'

for (const { family, weight, file } of pdfFonts)
  Font.register({ family, fontWeight: weight, src: fontPath(file) })

// The built-in hyphenation is English, whatever the language. Break only what could not fit on a line.
Font.registerHyphenationCallback((word) => word.match(/.{1,40}/gsu) ?? [word])

// A failure is left unhandled on purpose: it ends the worker, and reaches the renderer as its error.
parentPort?.on('message', ({ kind, props }: { kind: PdfKind; props: never }) => {
  void renderToBuffer(pdfDocuments[kind](props)).then((bytes) => parentPort?.postMessage(bytes))
})
