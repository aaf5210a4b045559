export const reportFileName = (
  kind: string,
  { type, taken_at }: { type: string; taken_at: string },
): string => `${type}-${kind}-${taken_at.slice(0, 10)}.pdf`
