export const apiErrors = {
  validationFailed: { code: 400001, status: 400 },
  invalidCredentials: { code: 400002, status: 400 },
  tokenIssue: { code: 400007, status: 400 },
  userNotFound: { code: 401011, status: 401 },
  sessionIssue: { code: 401020, status: 401 },
  accountExists: { code: 401061, status: 409 },
  accountNotFound: { code: 401062, status: 404 },
  operationLocked: { code: 408001, status: 409 },
  throttled: { code: 408002, status: 429 },
  internal: { code: 500000, status: 500 },
  alreadyPurchased: { code: 911004, status: 409 },
} as const

export type ApiErrorName = keyof typeof apiErrors

/** Thrown by the server's services and by the site's client alike. */
export class ApiError extends Error {
  readonly kind: ApiErrorName
  readonly retryAfterSeconds: number | undefined

  constructor(kind: ApiErrorName, message: string, retryAfterSeconds?: number) {
    super(message)
    this.kind = kind
    this.retryAfterSeconds = retryAfterSeconds
  }

  get code() {
    return apiErrors[this.kind].code
  }
}

export const isApiError = (error: unknown, kind: ApiErrorName): error is ApiError =>
  error instanceof ApiError && error.kind === kind
