export const apiVersion = '2025-10-15'
