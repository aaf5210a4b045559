import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { iosVersion, isIos, ownBrowserLink } from './devices.ts'

const cases = new URL('../../shared/cases/in-app-browsers/user-agents.json', import.meta.url)
const iphone = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148`
const android = 'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Version/4.0 Chrome/130.0 Mobile'

describe('devices', () => {
  it('counts iPhones, iPads and Macs as iOS, and nothing else', (test) => {
    test.skip(!existsSync(cases), 'The public user-agent cases are not beside this checkout.')
    const rows = JSON.parse(readFileSync(cases, 'utf8'))
    expect(rows).toHaveLength(64)
    for (const { device, userAgent } of rows) {
      expect(isIos(userAgent), userAgent).toBe(['iphone', 'ipad', 'macos'].includes(device))
    }
  })

  it.each([
    [iphone('18_1'), '18.1'],
    [iphone('18_6_2'), '18.6.2'],
    [iphone('17_0_0'), '17.0'],
    ['Mozilla/5.0 (iPod touch; CPU iPhone OS 12_5_7 like Mac OS X)', '12.5.7'],
    ['Mozilla/5.0 (iPad; CPU OS 16 like Mac OS X)', '16.0'],
    ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15', '17.4'],
    ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/141.0', undefined],
    [android, undefined],
  ])('writes the iOS version with its patch only above 0: %s', (userAgent, version) => {
    expect(iosVersion(userAgent)).toBe(version)
  })

  it.each([
    [android, 'intent://shop.example/flow/a/checkout?resume=t#Intent;scheme=https;end'],
    [iphone('17_3_1'), 'x-safari-https://shop.example/flow/a/checkout?resume=t'],
    [iphone('16_7'), undefined],
  ])('knows how the phone opens its own browser: %s', (userAgent, expected) => {
    expect(ownBrowserLink('https://shop.example/flow/a/checkout?resume=t', userAgent)).toBe(expected)
  })
})
