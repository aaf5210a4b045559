import { createContext, use } from 'react'
import useSWR from 'swr'
import type { RouteOutput, RouteRequest } from '#core/api/contract.ts'
import type { BreakdownBy, ResultStatus } from '#core/api/results-routes.ts'
import { callApi, type AdminRoute } from '../../api.ts'
import type { Loading } from '../../kit/use-api.ts'
import { paramIn, type Changes, type Filter, type Params } from './address.ts'
import type { Days, RangeName } from './ranges.ts'

export type Scope = Days & { data: 'real' | 'simulated'; time_zone: string; filter: Filter }

/** What every page of the tool is looking at. All of it comes from the address. */
export interface View {
  status: ResultStatus
  scope: Scope
  range: RangeName | undefined
  params: Params
  /** Goes up whenever rates, spend or simulated traffic change, so that every figure is asked for again. */
  edition: number
  refresh: () => void
  /** With `page`, only the dates and filters are kept. */
  change: (changes: Changes, page?: string) => void
  nameOf: (by: BreakdownBy, key: string | null) => string
  openSettings: () => void
}

export const ViewContext = createContext<View | undefined>(undefined)

export function useView(): View {
  const view = use(ViewContext)
  if (!view) throw new Error('This belongs inside the Results tool.')
  return view
}

/** One of a page's own choices, kept in the address. */
export function useChoice<Value extends string>(name: string, values: readonly Value[], usual: Value) {
  const { params, change } = useView()
  const value = values.find((each) => each === paramIn(params, name)) ?? usual
  return [value, (next: Value) => change({ [name]: next })] as const
}

export type Reporting<Data> = Loading<Data> & { isStale: boolean }

/** The last answer stays on show while the next loads, so it carries what was `asked` for it. */
export function useReport<Name extends AdminRoute, Input extends RouteRequest<Name>>(
  name: Name,
  input: Input,
) {
  const { edition } = useView()
  type Answer = RouteOutput<Name> & { asked: Input }
  const { data, error, isLoading, mutate } = useSWR<Answer, Error>(
    ['results', name, input, edition],
    async () => Object.assign({ asked: input }, await callApi(name, input)),
    { keepPreviousData: true, shouldRetryOnError: false, refreshInterval: 60_000 },
  )
  const report: Reporting<Answer> = {
    data: error ? undefined : data,
    fault: error?.message,
    isStale: isLoading,
    reload: () => void mutate(),
  }
  return report
}
