import { error, type Check, type FunnelSubject } from './check.ts'

export const testInFunnel: Check<FunnelSubject> = function* ({ funnel, outline, steps }) {
  const [test, ...others] = outline.tests
  for (const { block } of others) yield error(block, 'test', `${funnel.name} runs more than one test.`)

  const questionCount = test?.steps.length ?? 0
  for (const pause of test?.block.list('testBreaks') ?? []) {
    if ((pause.number('afterQuestion') ?? 0) < questionCount) continue
    const fault = `must come between two of the test’s ${questionCount} questions`
    yield error(pause, 'afterQuestion', `${pause.name} ${fault}.`)
  }

  const lastQuestion = steps.findLast(({ isInTest }) => isInTest)?.position ?? Infinity
  for (const { entry, step, position, reference } of steps) {
    if (step.type === 'dashboard_static' && step.locked && position < lastQuestion) {
      yield error(reference, '', `${entry.name} is a teaser, but no test comes before it in ${funnel.name}.`)
    }
  }
}
