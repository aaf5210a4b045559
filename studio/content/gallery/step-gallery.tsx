import { Card, Flex, Grid, Stack, Text } from '@sanity/ui'
import type { StepCard } from '#schemas/steps/define-step.ts'
import { stepSchemas } from '#schemas/steps/step-schemas.ts'
import { StepSketch } from './step-sketch.tsx'

export type StepSchema = (typeof stepSchemas)[keyof typeof stepSchemas]

const families = {
  question: 'Questions',
  break: 'Breaks',
  contact: 'About the visitor',
  loading: 'Loading',
  result: 'Results',
} satisfies Record<StepCard['family'], string>

export const TypeCard = ({ schema: { title, card } }: { schema: StepSchema }) => (
  <Flex gap={3} align="center">
    <StepSketch {...card} />
    <Stack gap={3} flex={1}>
      <Text size={1} weight="semibold">
        {title}
      </Text>
      <Text size={1} muted>
        {card.purpose}
      </Text>
    </Stack>
  </Flex>
)

export function StepGallery({ onChoose }: { onChoose: (schema: StepSchema) => void }) {
  return Object.entries(families).map(([family, title]) => (
    <Stack key={family} gap={3}>
      <Text as="h2" size={1} weight="semibold" muted>
        {title}
      </Text>
      <Grid gap={2} style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(15rem, 1fr))' }}>
        {Object.values(stepSchemas)
          .filter(({ card }) => card.family === family)
          .map((schema) => (
            <Card
              key={schema.name}
              as="button"
              type="button"
              __unstable_focusRing
              border
              radius={3}
              padding={2}
              style={{ cursor: 'pointer' }}
              onClick={() => onChoose(schema)}
            >
              <TypeCard schema={schema} />
            </Card>
          ))}
      </Grid>
    </Stack>
  ))
}
