import { contact, templateNotice } from './template-notice.ts'

const everywhere = `
  ${templateNotice}
  {{seller}} ("we") decides how personal data is used on the {{brand}} website. This policy says what we collect, why, and what you can do about it.

  ## What we collect
  - **Quiz answers,** such as your age group, your goals and the skills you want to practice.
  - **Account details:** your email address, your name if you give it, and your password in a form that cannot be read back.
  - **Purchases:** your plan, the terms you agreed to, your payments, and your card's brand and last four digits. The full card number goes to our payment provider.
  - **Technical details:** a random visitor number, your country, language and browser, and the ad or link that brought you here.

  ## Answers about your health
  Some quizzes ask about attention, mood or energy. Those answers stay on your device until you agree, on the email screen, that we may use them for your plan. We never send quiz answers to advertising networks.

  ## Why we use it
  - To build your plan, give you access and take payment, as our contract with you requires.
  - To keep the records that tax and consumer law require.
  - To prevent fraud and learn which pages work, which are our legitimate interests.
  - To use health answers, send tips and offers, or measure advertising, where you have agreed.

  ## Cookies and storage
  Essential cookies and browser storage keep your place in the quiz, hold your price and keep you signed in. Where the law requires consent for other cookies, we set them only after you give it.

  ## Who receives it
  Companies that work for us on hosting, payments, email and analytics receive what they need for that work. The {{brand}} app receives your account, plan settings and access. When data goes to another country, we use the safeguards that the law requires. We disclose data to authorities only when we must.

  ## How long we keep it
  We keep your account and plan until you ask us to erase them. Payment records, and the record of what you agreed to, are kept for as long as the law requires, even after that.

  ## Children
  {{brand}} is for adults. If you believe that a child has given us data, tell us and we will erase it.`

export const privacy = `
  ${everywhere}

  ## Your rights
  You may ask for a copy of your data, have it corrected, erased or sent elsewhere, and object to or restrict its use. You may withdraw a consent at any time. Write to {{supportEmail}}, and we will answer within a month. You may also complain to your data protection authority.
  ${contact}`

export const unitedStatesPrivacy = `
  ${everywhere}

  ## Consumer health data in the United States
  The only health data we collect is what you tell us in a quiz and the summary worked out from it. We use it to build your plan. We do not sell it, and would ask for a separate consent before sharing it with anyone who does not work on our behalf. You may withdraw your consent and have it deleted.

  ## Your state privacy rights
  Depending on your state, you may have the right to:
  - know what we hold about you, and get a copy;
  - have it corrected or deleted;
  - opt out of its sale, or its sharing for targeted advertising;
  - limit the use of sensitive data.
  You or your authorized agent can write to {{supportEmail}}. We answer within 45 days, and using these rights never changes your price or service. If we refuse, reply to appeal, or contact your state's attorney general.
  ${contact}`
