const reference = (_ref) => ({ _type: 'reference', _ref })

/**
 * The documents of a copy of the ADHD funnel with a region of its own, and one monthly plan at `price`.
 * `documents` holds the starter's.
 */
export function funnelSelling(documents, funnelId, { currency = 'USD', price, trial, ...region }) {
  const copy = (id, _id, changes) => ({
    ...structuredClone(documents.find((each) => each._id === id)),
    _id,
    ...changes,
  })
  const family = currency.toLowerCase()
  const [regionId, tariffId, setId] = ['region', 'tariff', 'tariffs'].map((kind) => `${kind}-for-${funnelId}`)
  const funnel = copy('funnel-adhd', `funnel-${funnelId}`, { funnelId, region: reference(regionId) })
  const sets = Object.values(funnel.tariffSets).filter((set) => set._ref)
  for (const set of sets) set._ref = set._ref.replace('usd', family)
  const set = copy(funnel.tariffSets.main._ref, setId, {})
  set.tariffs = [{ ...set.tariffs[0], tariff: reference(tariffId), isDefault: true }]
  funnel.tariffSets.main = reference(setId)
  if (currency !== 'USD') Object.assign(funnel, { offers: [], countryOffers: [] })
  return [
    copy('region-default', regionId, { code: funnelId, currencyCode: currency, ...region }),
    copy(`tariff-${family}-main-1month`, tariffId, {
      ...(price && { introPrice: price }),
      ...(trial && { trial }),
    }),
    set,
    funnel,
  ]
}
