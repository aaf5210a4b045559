/** A, B, C…: by position, so that it says nothing of the answer's id. */
export const optionLetter = (index: number): string => String.fromCodePoint(65 + index)
