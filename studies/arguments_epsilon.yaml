# The norm of the adversary's perturbation, on CEC's dev split.
section: arguments
metric: arguments_f1
columns: [arguments_f1, triggers_f1]
compare_with: epsilon_1
split: dev
seeds: [1]
set:
  resources: public
  arguments.corpus: cec
rows:
  epsilon_1: {set: {arguments.adversary.epsilon: 1.0}}
  epsilon_3: {set: {arguments.adversary.epsilon: 3.0}}
  epsilon_10: {set: {arguments.adversary.epsilon: 10.0}}
  epsilon_30: {set: {arguments.adversary.epsilon: 30.0}}
