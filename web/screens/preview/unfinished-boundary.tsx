import { Component, type ReactNode } from 'react'
import { PreviewNotice } from './preview-notice.tsx'

interface Props {
  /** A change in any of these is worth another try. */
  inputs: unknown[]
  children: ReactNode
}

/** The screens trust content that has passed the checks, and a draft need not have. */
export class UnfinishedBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError = () => ({ hasFailed: true })

  override componentDidUpdate({ inputs }: Props) {
    const hasChanged = inputs.some((input, index) => input !== this.props.inputs[index])
    // oxlint-disable-next-line react/no-did-update-set-state -- a boundary has no other way to recover
    if (this.state.hasFailed && hasChanged) this.setState({ hasFailed: false })
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children
    return (
      <PreviewNotice
        title="This screen is not finished"
        text="It appears as soon as its required fields are filled in."
      />
    )
  }
}
