rule build_table:
    input:
        # A table has only one possible content, so its age says nothing.
        lambda wildcards: ancient(PLAN.dependencies(wildcards)),
    output:
        f"{PLAN.folder}/{{table}}.{PLAN.ending}",
    log:
        "logs/build/{table}.log",
    wildcard_constraints:
        # Snakemake deletes what it makes again, so no rule makes a table that is already there.
        table=PLAN.unbuilt_pattern(),
    retries: SETTINGS.retries
    threads: PLAN.threads
    resources:
        mem_mb=PLAN.mem_mb,
        disk_mb=PLAN.disk_mb,
        runtime=PLAN.build_minutes,
    params:
        damier=lambda _: SETTINGS.damier,
        flags=PLAN.table_flags,
        spare_mb=tables.SPARE_MB,
    shell:
        "{params.damier:q} tablebase build {params.flags:q} --threads {threads}"
        " --memory $(({resources.mem_mb} - {params.spare_mb}))MB 2>{log:q}"


use rule build_table as build_stage with:
    input:
        lambda wildcards: ancient(PLAN.stage_dependencies(wildcards)),
    output:
        touch("results/stages/{table}.{stage}"),
    log:
        "logs/build/{table}.{stage}.log",
    params:
        damier=lambda _: SETTINGS.damier,
        flags=PLAN.stage_flags,
        spare_mb=tables.SPARE_MB,


rule verify_values:
    input:
        PLAN.files_to_verify,
    output:
        "results/verify/{table}.csv",
    log:
        "logs/verify/{table}.log",
    wildcard_constraints:
        table="[a-z]+/[^/]+",
    retries: SETTINGS.retries
    threads: PLAN.threads
    resources:
        mem_mb=PLAN.mem_mb,
        disk_mb=1,
        runtime=PLAN.verify_minutes,
    params:
        damier=lambda _: SETTINGS.damier,
        flags=PLAN.table_flags,
        spare_mb=tables.SPARE_MB,
    shell:
        "{params.damier:q} tablebase verify {params.flags:q} --threads {threads}"
        " --memory $(({resources.mem_mb} - {params.spare_mb}))MB -o {output:q} 2>{log:q}"


rule verify_set:
    input:
        PLAN.files_of_set,
    output:
        "results/verify/{variant}.csv",
    log:
        "logs/verify/{variant}.log",
    wildcard_constraints:
        variant="[a-z]+",
    retries: SETTINGS.retries
    threads: 1
    resources:
        mem_mb=PLAN.checksum_mem_mb,
        disk_mb=1,
        runtime=PLAN.checksum_minutes,
    params:
        damier=lambda _: SETTINGS.damier,
        flags=PLAN.set_flags,
    shell:
        "{params.damier:q} tablebase verify {params.flags:q} --threads {threads}"
        " --checksums-only -o {output:q} 2>{log:q}"
