import { EnvelopeIcon } from '@sanity/icons/Envelope'
import { choiceField } from '../fields/common.ts'
import { copyField, lineField } from '../fields/translated.ts'
import { defineStep } from './define-step.ts'

export const email = defineStep('email', {
  icon: EnvelopeIcon,
  title: 'E-mail',
  card: {
    family: 'contact',
    purpose: 'Asks for the address. Every funnel has one.',
    sketch: ['answer', 'point'],
  },
  fields: [
    lineField({
      name: 'placeholder',
      title: 'Hint in the empty field',
      description: 'Such as "you@example.com".',
    }),
    copyField({ name: 'privacyNote', title: 'Privacy note', description: 'Small print under the field.' }),
    copyField({
      name: 'consentText',
      title: 'Consent to use the answers',
      description: 'A health funnel needs it: no answer leaves the device until this box is ticked.',
    }),
    copyField({
      name: 'marketingText',
      title: 'Consent to reminders and news',
      description: 'An optional box. Leave empty to show none.',
    }),
    choiceField(
      { email: 'Offer saved addresses', off: 'Off' },
      {
        name: 'autocomplete',
        title: 'Autocomplete',
        description: 'Whether the browser offers to fill in the address.',
        initialValue: 'email',
        group: 'settings',
      },
    ),
  ],
})
