/** Such as `step_k3x9a1`. It says nothing of the wording, which is free to change. */
export const newId = (prefix: string): string =>
  `${prefix}_${Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => (byte % 36).toString(36)).join('')}`
