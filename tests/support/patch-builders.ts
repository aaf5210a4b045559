import { compileContent } from '#core/compile/compile-content.ts'
import { Library } from '#core/content/library.ts'
import { editSteps } from '#core/patches/step-edits.ts'
import { ref, sampleContent } from './sample-content.ts'

let count = 0

/** `target` is null for the funnel itself. */
export const fieldPatch = (target, path, fields) => ({
  _type: 'fieldPatch',
  _key: `patch${(count += 1)}`,
  ...(target && { target: ref(target) }),
  path,
  ...fields,
})

export const stepPatch = (action, stepId, after?, block = 'b') => ({
  _type: 'stepPatch',
  _key: `${action}-${stepId}`,
  action,
  step: ref(stepId),
  block,
  ...(after && { after: ref(after) }),
})

export function addClone(content, id = 'clone', fields = {}) {
  content[id] = { _id: id, _type: 'funnel', title: id, funnelId: id, basedOn: ref('funnel'), ...fields }
  return content[id]
}

export const outcomesOf = (documents) =>
  Object.fromEntries(compileContent(documents).funnels.map((each) => [each.documentId, each]))

/** The sample's funnels, by `_id`, after `change`. */
export const sampleOutcomes = (change) => outcomesOf(sampleContent(change))

export const placesOf = ({ problems }) =>
  problems.map(({ severity, rule, documentId, path }) => `${severity} ${rule} ${documentId} ${path}`.trim())

export function compiledOf({ compiled, problems }, language = 'en') {
  if (!compiled) throw new Error(problems.map(({ message }) => message).join('\n'))
  return compiled.parts[language]
}

/** Makes the edit as the Studio would, on the funnel's document. */
export function editStepsOf(funnel, documents, edit) {
  const library = new Library(documents)
  for (const { unset, insert } of editSteps(library.byId(funnel._id), library, edit)) {
    if (unset)
      funnel.patches = funnel.patches.filter(({ _key }) => !unset.includes(`patches[_key=="${_key}"]`))
    if (insert) funnel.patches = [...(funnel.patches ?? []), ...insert.items]
  }
}
