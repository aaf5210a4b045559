export const templateNotice =
  '**This text is a template, not legal advice.** It shows what such a document usually covers. The seller must adapt it to their business and have it reviewed before taking real payments.'

export const contact = `
  ## Contact
  {{seller}}, {{address}}. Write to {{supportEmail}} and a person will answer.`
