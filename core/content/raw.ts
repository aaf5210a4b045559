import { stegaClean } from '@sanity/client/stega'

export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const objectsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : [])

/** A draft preview hides click-to-edit marks in its strings. Display text keeps them; nothing else may. */
export const withoutStega = (text: string): string =>
  /[\u200b\u200c\ufeff]/.test(text) ? stegaClean(text) : text

/** Undefined for anything but a string with something in it. */
export const cleanString = (value: unknown): string | undefined =>
  (typeof value === 'string' && withoutStega(value).trim()) || undefined

/** By code unit, so that the order is the same on every machine. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)
