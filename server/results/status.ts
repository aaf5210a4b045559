import type { ResultScope, ResultStatus } from '#core/api/results-routes.ts'
import { cleanString } from '#core/content/raw.ts'
import type { AppContext } from '../context.ts'
import { trafficHeld } from './blocks/repository.ts'
import { dateIn } from './reports/calendar.ts'
import { liveFunnelsOf, readResultSettings } from './settings.ts'
import type { Dataset } from './tables.ts'

export async function statusOf(
  context: AppContext,
  { data, time_zone }: Pick<ResultScope, 'data' | 'time_zone'>,
): Promise<ResultStatus> {
  const { mode } = context.settings
  await context.results.freshen()
  const settings = await readResultSettings(context, mode === 'live' ? 'real' : data)
  const traffic = await trafficHeld(context.db)
  const dateOf = (time: Date) => dateIn(time_zone ?? settings.time_zone, time)
  function heldIn(dataset: Dataset) {
    const { visitors, firstAt, lastAt } = traffic.find((each) => each.dataset === dataset) ?? {}
    return visitors && firstAt && lastAt ? { visitors, from: dateOf(firstAt), to: dateOf(lastAt) } : null
  }
  const funnels = await liveFunnelsOf(context)
  const documents = (await context.content.documents()).filter(
    ({ _type, _id }) => _type === 'funnel' && !_id.includes('.'),
  )
  return {
    mode,
    today: dateOf(context.clock.now()),
    real: heldIn(mode),
    simulated: mode === 'sandbox' ? heldIn('simulated') : null,
    settings,
    funnels: funnels.map(({ funnelId: id, version, language }) => {
      const document = documents.find(({ funnelId }) => funnelId === id)
      return {
        id,
        title: cleanString(document?.title) ?? id,
        document_id: document?._id ?? '',
        version,
        language,
      }
    }),
    currencies: [...new Set(funnels.map(({ sale }) => sale.currencyCode))].toSorted(),
    is_catching_up: context.results.isBehind(),
  }
}
