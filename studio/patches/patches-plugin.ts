import { definePlugin } from 'sanity'
import { CloneAction } from './clone-button.tsx'
import { PatchingField, PatchingInput } from './patch-form.tsx'

export const patchesPlugin = definePlugin({
  name: 'patches',
  form: { components: { input: PatchingInput, field: PatchingField } },
  document: {
    actions: (actions, { schemaType }) => (schemaType === 'funnel' ? [...actions, CloneAction] : actions),
  },
})
