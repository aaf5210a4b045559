import { useState } from 'react'
import { useRouter } from 'sanity/router'
import { CustomerPage } from './customer-page.tsx'
import { CustomersOnly } from './customers-only.tsx'
import { SearchPage, type Search } from './search-page.tsx'

export default function CustomersTool() {
  const { customerId } = useRouter().state
  // Not in the page's address, where buyers' addresses would reach the browser's history.
  const [search, setSearch] = useState<Search>({ text: '', amount: '', date: '' })
  return (
    <CustomersOnly title="Customers">
      {typeof customerId === 'string' ? (
        <CustomerPage key={customerId} id={customerId} />
      ) : (
        <SearchPage search={search} onSearch={setSearch} />
      )}
    </CustomersOnly>
  )
}
