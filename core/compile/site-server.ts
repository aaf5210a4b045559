import { hasAsset, pdfPathOf } from '../content/assets.ts'
import type { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { compareText } from '../content/raw.ts'
import type { Reader } from '../content/reader.ts'
import { placeholderList } from '../content/uses.ts'
import { commonMailPlaceholders, mailKinds, type MailKindDefinition } from '../mail-kinds.ts'
import { allLegalKinds, type LegalText, type MailTemplate, type SiteServerPart } from '../model/site.ts'
import { present } from './present.ts'

const legalPlaceholders = placeholderList([
  'brand',
  'app',
  'seller',
  'address',
  'supportEmail',
  'noticeHours',
  'withdrawalDays',
])

function readLegalText(read: Reader, text: Entry): LegalText {
  const files = new Map<string | undefined, string | undefined>()
  for (const upload of text.list('file').filter((each) => hasAsset(each.object('value')))) {
    files.set(
      upload.string('language'),
      pdfPathOf(upload.object('value')) ?? read.refuse(text, 'file', 'a PDF'),
    )
  }
  // A text in the visitor's language is better than a file in another.
  const file = files.get(
    read.chain.find((language) => files.has(language) || text.wordings('body').has(language)) ?? '',
  )
  return present({
    title: read.text(text, 'title', { isFilled: true }),
    body: read.longText(text, 'body', !file),
    file,
  })
}

function readLegal(read: Reader, library: Library): SiteServerPart['legal'] {
  const texts = library.ofType('legalText').map((entry) => ({
    kind: read.choice(entry, 'kind', allLegalKinds, true),
    codes: read.followAll(entry, 'regions', 'region').map((region) => region.string('code')),
    text: readLegalText(read.allowing(legalPlaceholders), entry),
  }))
  const textsFor = (code: string) =>
    allLegalKinds.flatMap((kind) => {
      const ofKind = texts.filter((each) => each.kind === kind)
      const found =
        ofKind.find(({ codes }) => codes.includes(code)) ??
        ofKind.find(({ codes }) => codes.length === 0 || codes.includes('default'))
      return found ? [[kind, found.text] as const] : []
    })
  const codes = library.ofType('region').map((region) => region.string('code') ?? '')
  return Object.fromEntries(codes.sort(compareText).map((code) => [code, Object.fromEntries(textsFor(code))]))
}

function readMail(plain: Reader, mail: Entry, { placeholders, hasButton }: MailKindDefinition): MailTemplate {
  const read = plain.allowing(placeholderList([...commonMailPlaceholders, ...placeholders]))
  return present({
    subject: read.text(mail, 'subject', { isFilled: true }),
    heading: read.text(mail, 'heading', { isFilled: true }),
    body: read.longText(mail, 'body'),
    buttonText: read.optionalText(mail, 'buttonText', { isFilled: true, isRequired: hasButton }),
  })
}

export const readSiteServer = (read: Reader, library: Library): SiteServerPart => ({
  legal: readLegal(read, library),
  mails: Object.fromEntries(
    Object.entries(mailKinds).flatMap(([kind, definition]) => {
      const mail = library.ofType('mailTemplate').find((each) => each.string('kind') === kind)
      return mail ? [[kind, readMail(read, mail, definition)]] : []
    }),
  ),
})
