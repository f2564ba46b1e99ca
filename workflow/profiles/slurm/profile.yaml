# Needs snakemake-executor-plugin-slurm. It has never been run on a cluster.
executor: slurm
jobs: 200
# Seconds to wait until a shared file system shows a finished job's output.
latency-wait: 120
slurm-logdir: logs/slurm
# Without these, the plugin guesses your account and takes the default partition.
# default-resources:
#   slurm_account: my-account
#   slurm_partition: my-partition
