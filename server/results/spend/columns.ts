import type { AdNetwork } from '#core/results/dimensions.ts'

/** Each column's names at Meta, TikTok and Google Ads, in English and in their commonest translations. */
const names = {
  day: 'day|by day|date|stat time day|tag|día|dia|jour|giorno|fecha|datum|data|dzień|日|日付|일',
  starts:
    'reporting starts|berichtsstart|berichtsbeginn|inicio del informe|début des rapports|início dos relatórios|レポート開始日',
  ends: 'reporting ends|berichtsende|fin del informe|fin des rapports|término dos relatórios|レポート終了日',
  campaign:
    'campaign name|campaign|kampagnenname|name der kampagne|kampagne|nombre de la campaña|campaña|nom de la campagne|campagne|nome da campanha|campanha|nome della campagna|campagna|nazwa kampanii|kampania|キャンペーン名|キャンペーン|캠페인 이름|캠페인',
  campaignId:
    'campaign id|kampagnen id|identificador de la campaña|id de campaña|id de la campagne|id da campanha',
  adset:
    'ad set name|adset name|ad set|ad group name|adgroup name|ad group|name der anzeigengruppe|anzeigengruppe|nombre del conjunto de anuncios|grupo de anuncios|nom de l’ensemble de publicités|groupe d’annonces|nome do conjunto de anúncios|grupo de anúncios|広告セット名|広告グループ',
  adsetId: 'ad set id|adset id|ad group id|adgroup id',
  ad: 'ad name|ad|name der werbeanzeige|name der anzeige|nombre del anuncio|nom de la publicité|nome do anúncio|広告の名前|広告名',
  adId: 'ad id',
  amount:
    'amount spent|cost|total cost|spend|ausgegebener betrag|kosten|importe gastado|coste|costo|montant dépensé|coût|valor usado|valor gasto|custo|importo speso|wydana kwota|koszt|消化金額|費用|지출 금액|비용',
  currency:
    'currency|currency code|account currency|währung|währungscode|divisa|código de moneda|devise|code de la devise|moeda|código da moeda|valuta|通貨|通貨コード',
}

export type ColumnName = keyof typeof names
export type Columns = Partial<Record<ColumnName, number>>

const currencyInName = /[(（]([a-z]{3})[)）]$/i

const plain = (cell: string) =>
  cell
    .normalize('NFC')
    .trim()
    .replace(currencyInName, '')
    .trimEnd()
    .toLowerCase()
    .replaceAll("'", '’')
    .replace(/[\s_-]+/g, ' ')

export function columnsIn(header: string[]): Columns {
  const cells = header.map(plain)
  const columns: Columns = {}
  for (const [column, known] of Object.entries(names)) {
    const name = known.split('|').find((each) => cells.includes(each))
    if (name) columns[column as ColumnName] = cells.indexOf(name)
  }
  return columns
}

/** A report's header has a cost and something that it is the cost of. */
export function isHeader(cells: string[]): boolean {
  const columns = columnsIn(cells)
  return columns.amount !== undefined && Object.keys(columns).length > 1
}

/** Meta writes `Amount spent (USD)`. */
export const currencyOfColumn = (name = ''): string | undefined =>
  currencyInName.exec(name.trim())?.[1]?.toUpperCase()

const signs: [AdNetwork, RegExp][] = [
  [
    'facebook',
    /^(amount spent|ad ?set name|reporting starts|ausgegebener betrag|importe gastado|montant dépensé|valor (usado|gasto)|importo speso|wydana kwota|消化金額|지출 금액)$/,
  ],
  [
    'google',
    /^(currency code|impr\.|währungscode|código de moneda|código da moeda|code de la devise|通貨コード)$/,
  ],
  ['tiktok', /^(by day|stat time day|ad ?group name|primary status|.*\(destination\))$/],
]

/** By the words that one network alone uses. */
export function networkOf(header: string[]): AdNetwork | undefined {
  const cells = header.map(plain)
  return signs.find(([, sign]) => cells.some((cell) => sign.test(cell)))?.[0]
}
