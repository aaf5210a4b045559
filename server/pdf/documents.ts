import { LegalDocument } from './legal-document.tsx'

/** Every kind of PDF. Only the worker loads this file's code; props must survive `postMessage`. */
export const pdfDocuments = {
  legal: LegalDocument,
}

export type PdfKind = keyof typeof pdfDocuments
export type PdfProps<Kind extends PdfKind> = Parameters<(typeof pdfDocuments)[Kind]>[0]
