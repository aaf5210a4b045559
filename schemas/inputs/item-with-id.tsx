import type { ObjectItemProps } from 'sanity'
import { newId } from '../fields/new-id.ts'

/** An array item whose Duplicate gives the copy an id of its own. */
export const itemWithId = (field: string, prefix: string) =>
  function ItemWithId(props: ObjectItemProps) {
    const idOf = (item: object): unknown => Reflect.get(item, field)
    const own: ObjectItemProps = {
      ...props,
      onInsert: (event) =>
        props.onInsert({
          ...event,
          items: event.items.map((item) =>
            idOf(item) === idOf(props.value) ? { ...item, [field]: newId(prefix) } : item,
          ),
        }),
    }
    return props.renderDefault(own)
  }
