# Snakemake reads this file unasked, whatever the executor.
keep-going: true
rerun-incomplete: true
# Moving damier or this folder must not start an analysis again. Changed settings do, as `input`.
rerun-triggers: [mtime, input]
# A retry replaces the log of the attempt that failed.
show-failed-logs: true
# The default scheduler solves an integer program for every round of jobs.
scheduler: greedy
