import { PlayIcon } from '@sanity/icons/Play'
import { PublishIcon } from '@sanity/icons/Publish'
import { useSyncState, type DocumentActionComponent } from 'sanity'
import { Entry } from '#core/content/entry.ts'
import { changesPrices, isInEffect, statusOf } from '#core/experiments/documents.ts'
import { callApi } from '../api.ts'
import { useRight } from '../kit/use-member.ts'
import { useTask } from '../kit/use-task.ts'

const labels = { draft: 'Start', stopped: 'Start again', running: 'Publish changes' }

/** The server publishes it, so that every arm is checked first and new paywalls or prices go out with it. */
const StartAction: DocumentActionComponent = ({ id, type, draft, published }) => {
  const { run, isBusy } = useTask()
  const { isSyncing } = useSyncState(id, type)
  const mayPrice = useRight('prices')
  const experiment = new Entry(draft ?? published)
  const status = statusOf(experiment)
  if (status === 'adopted') return null
  const isRunning = status === 'running'
  const isLocked = changesPrices(experiment.fields) && !mayPrice && !isRunning
  const isNamed = experiment.has('title')
  return {
    label: isBusy ? 'Checking every arm…' : labels[status],
    icon: isRunning ? PublishIcon : PlayIcon,
    title: isNamed ? undefined : 'Give it a name first.',
    disabled: isBusy || isSyncing || isLocked || !isNamed || (isRunning && !draft),
    onHandle: () =>
      void run(
        () => callApi('POST /admin/experiments/:id/start', { id }),
        isRunning ? 'Published' : 'The experiment is running',
      ),
  }
}

function only(
  isOffered: (published: Entry) => boolean,
  action: DocumentActionComponent,
): DocumentActionComponent {
  const Offered: DocumentActionComponent = (props) => {
    const description = action(props)
    return isOffered(new Entry(props.published)) ? description : null
  }
  return Object.assign(Offered, { action: action.action })
}

/** Once it has ended, Publish saves its name and notes. One that is in effect is stopped before it is deleted. */
export const experimentActions = (actions: DocumentActionComponent[]): DocumentActionComponent[] => [
  StartAction,
  ...actions.flatMap((each) => {
    if (each.action === 'unpublish') return []
    if (each.action === 'delete') return only(({ fields }) => !isInEffect(fields), each)
    return each.action === 'publish'
      ? only((published) => ['stopped', 'adopted'].includes(statusOf(published)), each)
      : each
  }),
]
