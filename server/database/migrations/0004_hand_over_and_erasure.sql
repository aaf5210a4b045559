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
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_user_id_unique" UNIQUE("user_id");