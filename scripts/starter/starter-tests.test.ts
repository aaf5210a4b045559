import { describe, expect, test } from 'vitest'
import { compileContent } from '#core/compile/compile-content.ts'
import { plainText } from '#core/model/copy.ts'
import { fittingOptions } from '#tests/support/puzzle-solver.ts'
import { starterDocuments } from './starter-documents.ts'
import { computedAssetId, starterImages } from './starter-images.ts'

const content = compileContent(starterDocuments())
const funnelIds = ['iq', 'iq-2', 'intelligence', 'archetype']
const partsOf = (id) => content.funnels.find((funnel) => funnel.funnelId === id).compiled.parts.en
const blocksOf = (id) => partsOf(id).quiz.quiz
const questionsOf = (id) => blocksOf(id)[1].steps.filter((step) => step.options)

const svgs = new Map(
  starterImages().map(({ filename, bytes }) => [computedAssetId(filename).split('-')[1], bytes.toString()]),
)
const svgOf = (image) => svgs.get(/[\da-f]{40}/.exec(image.src)[0])

describe.each(['iq', 'iq-2'])('the test of the funnel %s', (id) => {
  const { quiz, scoring } = partsOf(id)

  test('has 30 puzzles with options a to d, whose published pictures solve to the published key', () => {
    const questions = questionsOf(id)
    expect(
      questions.map(({ type, options }) => `${type} ${options.map(({ value }) => value).join('')}`),
    ).toEqual(Array(30).fill('select_one_image abcd'))
    const solved = questions.map((step) => [
      step.id,
      fittingOptions(
        svgOf(step.image),
        step.options.map(({ value, image }) => ({ id: value, svg: svgOf(image) })),
      ).join(''),
    ])
    expect(Object.fromEntries(solved)).toEqual(scoring.correctAnswers)
  })

  test('has the 31 scores and the nine bands', () => {
    const upper = Array.from({ length: 15 }, (_, at) => 103 + 3 * at)
    expect(scoring.results).toEqual([
      0,
      62,
      64,
      67,
      70,
      73,
      76,
      79,
      82,
      83,
      85,
      88,
      91,
      94,
      97,
      100,
      ...upper,
    ])
    expect(scoring.classification.map((band) => `${band.min}-${band.max} ${band.id}`)).toEqual([
      '0-55 moderatelyImpaired',
      '55-69 mildlyImpaired',
      '70-79 borderlineImpaired',
      '80-89 lowAverage',
      '90-109 average',
      '110-119 highAverage',
      '120-129 superior',
      '130-144 gifted',
      '145-145 veryGifted',
    ])
    const advice = scoring.classification.map(({ recommendation }) => recommendation)
    for (const low of advice.slice(0, 4)) expect(low).toMatch(/practice.*retake/i)
    expect(advice[4]).toContain('Most people')
    expect(advice[8]).toContain('officially a genius')
  })

  test('carries the test id that both share, and starts its 900 seconds with the first puzzle', () => {
    expect(quiz.test).toMatchObject({ id: 'iq', type: 'iq' })
    expect(quiz.quiz.map(({ timer }) => timer)).toEqual([
      undefined,
      { variant: 'limited', value: 900 },
      undefined,
    ])
    expect(quiz.quiz[1].steps[0].id).toBe('puzzle_1')
  })
})

const intelligences = {
  naturalistic: 'Nature Smart',
  existential: 'Big Picture Smart',
  logical_mathematical: 'Number Smart',
  spatial: 'Picture Smart',
  bodily_kinesthetic: 'Body Smart',
  interpersonal: 'People Smart',
  musical: 'Music Smart',
  intrapersonal: 'Self Smart',
  linguistic: 'Word Smart',
}

const archetypes = 'caregiver creator destroyer fool innocent lover magician orphan ruler sage seeker warrior'
  .split(' ')
  .map((name) => `the_${name}`)

describe.each([
  ['intelligence', 45, Object.keys(intelligences)],
  ['archetype', 48, archetypes],
])('the %s test', (id, count, keys) => {
  test(`has ${count} different statements, whose categories take turns`, () => {
    const statements = questionsOf(id)
    expect(statements.map(({ type, answerKey }) => `${type} ${answerKey}`)).toEqual(
      Array.from({ length: count }, (_, at) => `yes_no_score ${keys[at % keys.length]}`),
    )
    expect(new Set(statements.map(({ heading }) => plainText(heading))).size).toBe(count)
  })

  test('describes every outcome, with strengths, blind spots and what to try', () => {
    const { categories } = partsOf(id).scoring
    expect(categories.map((category) => category.id)).toEqual(keys)
    for (const { description, strengths, blindSpots, whatToTry } of categories) {
      expect(description.length).toBeGreaterThan(150)
      expect([strengths.length, blindSpots.length, whatToTry.length]).toEqual([3, 2, 3])
    }
  })
})

test('the intelligence types have their taglines, and green statements of the secondary look', () => {
  const { categories } = partsOf('intelligence').quiz.test
  expect(Object.fromEntries(categories.map(({ id, tagline }) => [id, tagline]))).toEqual(intelligences)
  expect(new Set(questionsOf('intelligence').map(({ color, variant }) => `${color} ${variant}`))).toEqual(
    new Set(['accentGreen secondary']),
  )
})

describe('the four test funnels', () => {
  test('each have their own landing, picture, breaks, teaser, paywall and discount page', () => {
    const wordings = funnelIds.flatMap((id) => {
      const { quiz, sale } = partsOf(id)
      const breaks = quiz.quiz[1].steps.filter(({ type }) => type === 'break')
      expect(breaks).not.toEqual([])
      const pages = [
        quiz.welcomeScreen,
        ...breaks,
        quiz.quiz[2].steps.at(-1),
        sale.paywall.sections[0],
        sale.discountPage.sections[0],
      ]
      return [quiz.welcomeScreen.image.src, ...pages.map(({ heading }) => plainText(heading))]
    })
    expect(new Set(wordings).size).toBe(wordings.length)
  })

  test.each(funnelIds)(
    '%s asks for a name and an address, and says that its result is no diagnosis',
    (id) => {
      const { steps } = blocksOf(id)[2]
      expect(steps.map(({ type }) => type)).toEqual([
        'processing_with_circle_and_reviews',
        'name',
        'email',
        'dashboard_static',
      ])
      for (const disclaimer of [plainText(steps.at(-1).disclaimer), partsOf(id).scoring.disclaimer])
        expect(disclaimer).toContain('not a diagnosis or a clinical measure')
    },
  )

  test('the IQ variant has its own title, colour and default funnel', () => {
    const { adhd, iq } = content.site.compiled.parts.en.site.variants
    expect([adhd.defaultFunnelId, adhd.primaryColor]).toEqual(['adhd', undefined])
    expect(iq).toMatchObject({
      defaultFunnelId: 'iq',
      primaryColor: '#5b3fc9',
      title: expect.stringContaining('IQ'),
    })
  })
})
