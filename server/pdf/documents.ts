import { AgreementDocument } from './agreement-document.tsx'
import { CertificateDocument } from './certificate/certificate-document.tsx'
import { LegalDocument } from './legal-document.tsx'
import { ReportDocument } from './report/report-document.tsx'

/** Every kind of PDF. Only the worker loads this file's code; props must survive `postMessage`. */
export const pdfDocuments = {
  legal: LegalDocument,
  report: ReportDocument,
  certificate: CertificateDocument,
  agreement: AgreementDocument,
}

export type PdfKind = keyof typeof pdfDocuments
export type PdfProps<Kind extends PdfKind> = Parameters<(typeof pdfDocuments)[Kind]>[0]
