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
CREATE UNIQUE INDEX "one_order_per_offer" ON "orders" USING btree ("account_id","mode","product_id") WHERE (kind = 'one-time' and status <> 'closed' and revoked_at is null) or (kind = 'recurring-upsell' and status = 'open');