CREATE SEQUENCE "public"."result_revisions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "result_blocks" (
	"dataset" text NOT NULL,
	"kind" text NOT NULL,
	"number" integer NOT NULL,
	"revision" bigint NOT NULL,
	"first_at" timestamp with time zone NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	"size" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "result_blocks_dataset_kind_number_pk" PRIMARY KEY("dataset","kind","number")
);
--> statement-breakpoint
CREATE TABLE "result_changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "result_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"visit_id" bigint,
	"account_id" uuid
);
--> statement-breakpoint
CREATE TABLE "result_settings" (
	"data" text PRIMARY KEY NOT NULL,
	"settings" jsonb NOT NULL
);
--> statement-breakpoint
CREATE INDEX "ledger_by_order" ON "ledger_entries" USING btree ("order_id");