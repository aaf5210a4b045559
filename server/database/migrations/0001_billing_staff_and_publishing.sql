CREATE TABLE "customer_actions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "customer_actions_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" uuid NOT NULL,
	"action" text NOT NULL,
	"fingerprint" text NOT NULL,
	"details" jsonb NOT NULL,
	"reason" text NOT NULL,
	"staff_id" text NOT NULL,
	"staff_name" text NOT NULL,
	"staff_email" text NOT NULL,
	"outcome" text NOT NULL,
	"error" text,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "checkout_reminders" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"due_at" timestamp with time zone,
	"sent_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "staff_links" (
	"id" text PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"email" text NOT NULL,
	"role" text NOT NULL,
	"staff_id" text,
	"issued_by" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "staff_links_tokenHash_unique" UNIQUE("token_hash"),
	CONSTRAINT "staff_links_email_unique" UNIQUE("email")
);
--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD COLUMN "account_id" uuid;--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD COLUMN "unsubscribe_link" text;--> statement-breakpoint
ALTER TABLE "mail_outbox" ADD COLUMN "premise" jsonb;--> statement-breakpoint
ALTER TABLE "checkout_reminders" ADD CONSTRAINT "checkout_reminders_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_links" ADD CONSTRAINT "staff_links_staff_id_staff_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "customer_actions_by_account" ON "customer_actions" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "checkout_reminders_due" ON "checkout_reminders" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "mail_outbox_by_account" ON "mail_outbox" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "mail_outbox_by_age" ON "mail_outbox" USING btree ("created_at");--> statement-breakpoint
CREATE TABLE "preview_links" (
	"id" uuid PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"funnel_document_id" text NOT NULL,
	"created_by" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "preview_links_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "publications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"subject" text NOT NULL,
	"title" text NOT NULL,
	"state" text NOT NULL,
	"approved" json NOT NULL,
	"author_id" text NOT NULL,
	"author_name" text NOT NULL,
	"sender_id" text,
	"reviewer_id" text,
	"reviewer_name" text,
	"approved_at" timestamp with time zone,
	"note" text NOT NULL,
	"messages" json NOT NULL,
	"publish_at" timestamp with time zone,
	"due_at" timestamp with time zone,
	"failure" text,
	"transaction_id" text,
	"restored_from" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "compile_verdicts" (
	"subject" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"version" text,
	"problems" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "snapshot" json;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "withdrawn_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "releases" ADD COLUMN "withdrawn_by" text;--> statement-breakpoint
CREATE INDEX "publications_state_index" ON "publications" USING btree ("state");--> statement-breakpoint
CREATE INDEX "publications_due_at_index" ON "publications" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "publications_transaction_id_index" ON "publications" USING btree ("transaction_id");--> statement-breakpoint
CREATE INDEX "releases_subject_id_index" ON "releases" USING btree ("subject","id");--> statement-breakpoint
CREATE INDEX "releases_version_index" ON "releases" USING btree ("version");--> statement-breakpoint
CREATE TABLE "ledger_comparisons" (
	"provider" text PRIMARY KEY NOT NULL,
	"compared_until" timestamp with time zone NOT NULL,
	"check_at" timestamp with time zone NOT NULL,
	"checks" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_differences" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"provider" text NOT NULL,
	"missing_from" text NOT NULL,
	"kind" text NOT NULL,
	"attempt_id" uuid,
	"reference" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"found_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "disputes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"attempt_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"provider_id" text NOT NULL,
	"reason" text,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"status" text NOT NULL,
	"opened_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	"reversal_id" uuid,
	"check_at" timestamp with time zone
);
--> statement-breakpoint
DROP INDEX "one_surplus_refund_per_attempt";--> statement-breakpoint
DROP INDEX "one_order_per_offer";--> statement-breakpoint
ALTER TABLE "webhook_inbox" ALTER COLUMN "attempt_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "occasion" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "revoked_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "provider_id" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "request_key" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "settled_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "reversal_id" uuid;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "grace_days" integer DEFAULT 21 NOT NULL;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "is_paused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "webhook_inbox" ADD COLUMN "provider_id" text;--> statement-breakpoint
ALTER TABLE "disputes" ADD CONSTRAINT "disputes_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "public"."attempts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "ledger_differences_by_time" ON "ledger_differences" USING btree ("found_at");--> statement-breakpoint
CREATE UNIQUE INDEX "one_dispute_per_provider_id" ON "disputes" USING btree ("attempt_id","provider_id");--> statement-breakpoint
CREATE INDEX "disputes_due" ON "disputes" USING btree ("check_at");--> statement-breakpoint
CREATE INDEX "attempts_by_provider_id" ON "attempts" USING btree ("provider_id");--> statement-breakpoint
CREATE INDEX "ledger_by_time" ON "ledger_entries" USING btree ("at") WHERE book = 'provider';--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_surplus_refund_per_attempt" ON "refunds" USING btree ("attempt_id") WHERE reason = 'surplus' and status = 'open';--> statement-breakpoint
CREATE UNIQUE INDEX "one_refund_per_request" ON "refunds" USING btree ("attempt_id","request_key");--> statement-breakpoint
CREATE UNIQUE INDEX "one_refund_per_provider_id" ON "refunds" USING btree ("attempt_id","provider_id");--> statement-breakpoint
CREATE INDEX "subscriptions_by_parent" ON "subscriptions" USING btree ("parent_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_order_per_offer" ON "orders" USING btree ("account_id","mode","product_id") WHERE (kind = 'one-time' and status <> 'closed' and revoked_at is null) or (kind = 'recurring-upsell' and status = 'open');--> statement-breakpoint
CREATE TABLE "access_deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "access_deliveries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"account_id" uuid NOT NULL,
	"destination" text NOT NULL,
	"event" jsonb NOT NULL,
	"previous" jsonb,
	"is_repeat" boolean NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone,
	"last_error" text,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "announced_access" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"entitlement" jsonb,
	"revision" integer DEFAULT 0 NOT NULL,
	"check_at" timestamp with time zone,
	"is_repeat" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "user_id" text;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "erased_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "link_tokens" ADD COLUMN "new_email" text;--> statement-breakpoint
ALTER TABLE "funnel_events" ADD COLUMN "claim_id" text;--> statement-breakpoint
ALTER TABLE "announced_access" ADD CONSTRAINT "announced_access_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "access_deliveries_due" ON "access_deliveries" USING btree ("destination","next_attempt_at");--> statement-breakpoint
CREATE INDEX "access_deliveries_by_account" ON "access_deliveries" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "announced_access_due" ON "announced_access" USING btree ("check_at");--> statement-breakpoint
CREATE INDEX "funnel_events_visitor" ON "funnel_events" USING btree ("visitor_id");--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_unique" UNIQUE("user_id");--> statement-breakpoint
ALTER TABLE "funnel_events" ADD COLUMN "landing" text;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "remind_at" timestamp with time zone DEFAULT '1970-01-01T00:00:00.000Z';--> statement-breakpoint
CREATE INDEX "subscriptions_remind" ON "subscriptions" USING btree ("remind_at");--> statement-breakpoint
CREATE FUNCTION refuse_order_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  personal CONSTANT text[] := ARRAY['ip', 'visitorId', 'userAgent'];
BEGIN
  IF (NEW.account_id, NEW.mode, NEW.kind, NEW.product_id, NEW.amount, NEW.currency, NEW.created_at, NEW.terms - personal)
    IS DISTINCT FROM
    (OLD.account_id, OLD.mode, OLD.kind, OLD.product_id, OLD.amount, OLD.currency, OLD.created_at, OLD.terms - personal)
  THEN
    RAISE EXCEPTION 'What a buyer agreed to cannot be changed';
  END IF;
  RETURN NEW;
END $$;
--> statement-breakpoint
CREATE TRIGGER orders_are_frozen
BEFORE UPDATE OF account_id, mode, kind, product_id, amount, currency, created_at, terms ON orders
FOR EACH ROW EXECUTE FUNCTION refuse_order_change();--> statement-breakpoint
ALTER TABLE "webhook_inbox" ADD COLUMN "mode" text DEFAULT 'sandbox' NOT NULL;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "price_consents" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
CREATE TABLE "translation_sources" (
	"language" text PRIMARY KEY NOT NULL,
	"seen" json NOT NULL
);
