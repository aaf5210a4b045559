import { accountStrings } from './account.ts'
import { appStrings } from './app.ts'
import { authStrings } from './auth.ts'
import { errorsStrings } from './errors.ts'
import { mailStrings } from './mail.ts'

/** The English interface strings, by group. Each group becomes one document in the Studio. */
export const starterStrings: Record<string, Record<string, string>> = {
  errors: errorsStrings,
  auth: authStrings,
  app: appStrings,
  account: accountStrings,
  mail: mailStrings,
}
