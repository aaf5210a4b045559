CREATE TABLE "alert_notices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "alert_notices_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"alert_id" uuid NOT NULL,
	"recipient" text NOT NULL,
	"event" jsonb NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone,
	"sent_at" timestamp with time zone,
	"last_error" text
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"mode" text NOT NULL,
	"kind" text NOT NULL,
	"detail" text NOT NULL,
	"raised_at" timestamp with time zone NOT NULL,
	"recovered_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "exposures" (
	"visitor_id" text NOT NULL,
	"experiment" text NOT NULL,
	"mode" text NOT NULL,
	"arm" text NOT NULL,
	"split" text,
	"carried_from" text,
	"exposed_at" timestamp with time zone NOT NULL,
	CONSTRAINT "exposures_visitor_id_experiment_mode_pk" PRIMARY KEY("visitor_id","experiment","mode")
);
--> statement-breakpoint
CREATE TABLE "conversions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "conversions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"mode" text NOT NULL,
	"tracker" text NOT NULL,
	"visit_id" bigint NOT NULL,
	"subject" text NOT NULL,
	"order_id" uuid,
	"happened_at" timestamp with time zone NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"next_attempt_at" timestamp with time zone,
	"tried_at" timestamp with time zone,
	"last_error" text
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "visits_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"mode" text NOT NULL,
	"visitor_id" text NOT NULL,
	"funnel_id" text NOT NULL,
	"number" integer NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"resumed_by" text,
	"claim_id" text,
	"account_id" uuid,
	"version" text NOT NULL,
	"arms" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"landing" text,
	"region" text NOT NULL,
	"country" text,
	"language" text NOT NULL,
	"device" text,
	"source" text,
	"campaign" text,
	"adset" text,
	"ad" text,
	"started_at" timestamp with time zone NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL,
	"email_at" timestamp with time zone,
	"completed_at" timestamp with time zone,
	"paywall_at" timestamp with time zone,
	"checkout_at" timestamp with time zone,
	"ordered_at" timestamp with time zone,
	"steps" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"last_step" text,
	"last_step_at" timestamp with time zone,
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"answers_until" timestamp with time zone,
	"revealing_steps" text[] DEFAULT '{}' NOT NULL,
	"may_track" boolean DEFAULT false NOT NULL,
	"ad_ids" jsonb
);
--> statement-breakpoint
ALTER TABLE "funnel_events" ADD COLUMN "visit_id" bigint;--> statement-breakpoint
ALTER TABLE "funnel_events" ADD COLUMN "happened_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "alert_notices" ADD CONSTRAINT "alert_notices_alert_id_alerts_id_fk" FOREIGN KEY ("alert_id") REFERENCES "public"."alerts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "alert_notices_by_alert" ON "alert_notices" USING btree ("alert_id");--> statement-breakpoint
CREATE INDEX "alert_notices_due" ON "alert_notices" USING btree ("next_attempt_at");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_alert_per_kind" ON "alerts" USING btree ("mode","kind") WHERE recovered_at is null;--> statement-breakpoint
CREATE INDEX "exposures_experiment" ON "exposures" USING btree ("experiment","mode");--> statement-breakpoint
CREATE UNIQUE INDEX "one_conversion_per_subject" ON "conversions" USING btree ("visit_id","subject","tracker");--> statement-breakpoint
CREATE INDEX "conversions_due" ON "conversions" USING btree ("tracker","next_attempt_at") WHERE next_attempt_at is not null;--> statement-breakpoint
CREATE INDEX "conversions_tried" ON "conversions" USING btree ("tracker","tried_at");--> statement-breakpoint
CREATE INDEX "conversions_by_age" ON "conversions" USING btree ("happened_at");--> statement-breakpoint
CREATE UNIQUE INDEX "visits_by_visitor" ON "visits" USING btree ("visitor_id","funnel_id","mode","number");--> statement-breakpoint
CREATE INDEX "visits_resumed" ON "visits" USING btree ("resumed_by") WHERE resumed_by is not null;--> statement-breakpoint
CREATE INDEX "visits_by_account" ON "visits" USING btree ("account_id") WHERE account_id is not null;--> statement-breakpoint
CREATE INDEX "visits_by_start" ON "visits" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "visits_to_prune" ON "visits" USING btree ("started_at") WHERE account_id is null or ad_ids is not null;--> statement-breakpoint
CREATE INDEX "visits_answers_due" ON "visits" USING btree ("answers_until") WHERE answers_until is not null;--> statement-breakpoint
CREATE INDEX "attempts_by_settlement" ON "attempts" USING btree ("settled_at");--> statement-breakpoint
CREATE INDEX "disputes_by_opening" ON "disputes" USING btree ("opened_at");