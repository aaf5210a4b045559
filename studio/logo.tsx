const logoUrl = new URL('./logo.svg', import.meta.url).href

export function Logo() {
  return <img src={logoUrl} alt="" style={{ display: 'block', width: '100%', height: '100%' }} />
}
