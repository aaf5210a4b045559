import { warning } from '../checks/check.ts'
import { runChecks } from '../checks/checks.ts'
import { compileFunnel } from '../compile/compile-funnel.ts'
import type { Surroundings } from '../compile/surroundings.ts'
import type { Entry } from '../content/entry.ts'
import { compareText } from '../content/raw.ts'
import type { CompiledFunnel, Outcome, Problem } from '../model/compiled.ts'
import { experimentChecks, type Tested } from './checks.ts'
import { combinationKey, combinationsOf } from './combinations.ts'
import { adoptedFunnelOf, armName, funnelIdIn, patchesOfArm, statusOf } from './documents.ts'
import { readExperiment } from './running.ts'

const hasError = (problems: Problem[]) => problems.some(({ severity }) => severity === 'error')
const identityOf = ({ rule, documentId, path, message }: Problem) => [rule, documentId, path, message].join()

/** Compiles and checks each combination. A problem is told once, of the fewest arms that cause it. */
function compileArms(
  funnel: Entry,
  shared: Surroundings,
  tested: Tested[],
  plain: Required<Outcome<CompiledFunnel>>,
) {
  const experiments = tested.map(({ running }) => running)
  const known = new Set(plain.problems.map(identityOf))
  const unchanged = JSON.stringify(plain.compiled.parts)
  const problems: Problem[] = []
  const armParts: CompiledFunnel['armParts'] = {}
  for (const picks of combinationsOf(experiments)) {
    const arms = tested.flatMap(
      ({ entry }, index) => (picks[index] && entry.list('arms')[picks[index]]) || [],
    )
    const outcome = compileFunnel(funnel, shared, false, arms.flatMap(patchesOfArm))
    const where = arms.map(armName).join(' together with ')
    for (const problem of outcome.problems.filter((each) => !known.has(identityOf(each)))) {
      known.add(identityOf(problem))
      problems.push({ ...problem, message: `In ${where}: ${problem.message}` })
    }
    if (!outcome.compiled) continue
    armParts[combinationKey(experiments, picks)] = outcome.compiled.parts
    const [arm, ...others] = arms
    const isAlone = arm && others.length === 0 && !arm.has('checkoutOpensOn')
    if (isAlone && JSON.stringify(outcome.compiled.parts) === unchanged)
      problems.push({
        ...warning(arm, '', `${where} changes nothing that visitors see.`),
        rule: 'experiment-changes',
      })
  }
  return { problems, armParts }
}

/** The funnel, with every arm of the experiments that run on it. A clone has only its own. */
export function compileWithArms(funnel: Entry, shared: Surroundings): Outcome<CompiledFunnel> {
  const { library } = shared
  const plain = compileFunnel(funnel, shared)
  const own = library.ofType('experiment').filter(({ fields }) => funnelIdIn(fields) === funnel.id)
  const { compiled } = plain
  if (!compiled || own.length === 0) return plain

  const forwarding = own
    .filter(({ fields }) => adoptedFunnelOf(fields))
    .toSorted((a, b) => compareText(a.string('stoppedAt') ?? '', b.string('stoppedAt') ?? ''))
    .at(-1)
  const tested = own
    .filter((entry) => statusOf(entry) === 'running')
    .map((entry) => ({ entry, running: readExperiment(entry, library) }))
  const subject = { funnel, library, languages: compiled.languages, experiments: tested, forwarding }
  const found = runChecks(experimentChecks, subject)
  const arms = hasError(found) ? undefined : compileArms(funnel, shared, tested, { ...plain, compiled })
  const problems = [...found, ...(arms?.problems ?? []), ...plain.problems].toSorted((a, b) =>
    compareText(a.severity, b.severity),
  )
  if (hasError(problems)) return { problems }
  return {
    problems,
    compiled: {
      ...compiled,
      ...(forwarding && { leadsTo: adoptedFunnelOf(forwarding.fields) }),
      ...(tested.length > 0 && {
        experiments: tested.map(({ running }) => running),
        armParts: arms?.armParts,
      }),
    },
  }
}
