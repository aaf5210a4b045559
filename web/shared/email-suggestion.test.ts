import { expect, test } from 'vitest'
import { suggestEmail } from './email-suggestion.ts'

test.each([
  ['ana@gmial.com', 'ana@gmail.com'],
  ['Ana+quiz@gmail.con ', 'ana+quiz@gmail.com'],
  ['ana@hotmial.com', 'ana@hotmail.com'],
  ['ana@yaho.com', 'ana@yahoo.com'],
  ['ana@outlok.com', 'ana@outlook.com'],
  ['ana@gmailcom', 'ana@gmail.com'],
])('%s was probably meant as %s', (typed, meant) => expect(suggestEmail(typed)).toBe(meant))

test.each([
  'gmail.com',
  'mail.com',
  'gmx.de',
  'wp.pl',
  'yahoo.co.jp',
  'hotmail.co.uk',
  'uol.com.br',
  'example.org',
  'acme.io',
  'firma.pl',
  'uni-bonn.de',
  'studio.pt',
  'shop.kr',
  'team.ae',
])('an address at %s is left alone', (domain) => expect(suggestEmail(`ana@${domain}`)).toBeUndefined())
