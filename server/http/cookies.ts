import { setCookie } from 'hono/cookie'
import type { Http } from './env.ts'

/** Sets a cookie that scripts cannot read. Zero seconds removes it. */
export function setPrivateCookie(http: Http, name: string, value: string, seconds: number): void {
  setCookie(http, name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    secure: http.get('context').settings.publicUrl.startsWith('https:'),
    maxAge: seconds,
  })
}
