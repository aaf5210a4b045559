import { definePlugin } from 'sanity'
import { ExperimentInput } from './experiment-form.tsx'
import { experimentActions } from './start-action.tsx'

export const experimentsPlugin = definePlugin({
  name: 'experiments',
  form: { components: { input: ExperimentInput } },
  document: {
    actions: (actions, { schemaType }) =>
      schemaType === 'experiment' ? experimentActions(actions) : actions,
  },
})
