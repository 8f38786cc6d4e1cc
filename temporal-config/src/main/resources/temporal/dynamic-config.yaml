# Temporal's dynamic configuration, in the server's own file format.

# A game starts through a chain of short tasks; at the default rate each waits its turn to be read.
history.transferProcessorMaxPollRPS:
  - value: 1000

# With few workers, more partitions only forward tasks to each other.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
