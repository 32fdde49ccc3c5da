# Containers, clusters, clouds and hosted platforms. programs.yaml explains the form.
# Most of their commands need no entry: `as: verb` reads them by the words of names.yaml.

options:
  - [terraform tofu terragrunt, {directory: -chdir, skip: -var -var-file -target -out}]
  - [pulumi, {directory: -C --cwd, skip: -s --stack}]
  - [kubectl oc helm, {target: -f --filename -k, skip: -n --namespace --context --kube-context --kubeconfig -o -c -l --set}]
  - [docker podman docker-compose, {skip: -e --env --env-file -u --user -w --name --file -p --context --profile}]
  - - aws gcloud az
    - target: --name -n --bucket --table-name --instance-ids --db-instance-identifier --function-name --stack-name --user-name --member
      skip: --acl --final-db-snapshot-identifier --region --profile --project --zone --output -o --query --format -g --resource-group
  - [heroku fly flyctl wrangler firebase, {content: -c --command, skip: -a --app --confirm -e --env -P --project}]

commands:
  # Infrastructure as code
  - {run: terraform|tofu|terragrunt|pulumi plan|preview, with: -destroy --destroy, effect: read, tags: plan drop, on: path, take: directory}
  - {run: terraform|tofu|terragrunt|pulumi|cdk plan|preview|diff, effect: read, tags: plan, on: path, take: directory}
  - {run: terraform|tofu|terragrunt apply, with: -destroy, effect: delete, tags: apply drop, on: path, take: directory}
  - {run: terraform|tofu|terragrunt apply *, effect: write, tags: saved-plan, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|terragrunt|pulumi apply|up, effect: write, tags: apply, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|terragrunt|pulumi|cdk|cdktf destroy|down, effect: delete, tags: apply drop, on: path, take: directory}
  - {run: terragrunt run-all plan, effect: read, tags: plan, on: path, take: directory}
  - {run: terragrunt run-all destroy, effect: delete, tags: apply drop, on: path, take: directory}
  - {run: terragrunt run-all apply, effect: write, tags: apply, on: path, take: directory, reversible: false}
  - {run: terraform|tofu|pulumi workspace|stack select|new, effect: execute, tags: workspace, on: path, take: directory}
  - {run: terraform|tofu|pulumi workspace|stack show|list|ls, effect: read, tags: workspace}
  - {run: pulumi state unprotect, effect: execute, tags: unguard}
  - {run: terraform|tofu state push|rm|mv, effect: execute, tags: unpack, on: path, take: directory}
  - {run: terraform|tofu state|show|output, effect: read}
  - {run: terraform|tofu validate, effect: execute, tags: check}
  - {run: cdk deploy, effect: write, tags: apply deploy, on: path, take: directory, reversible: false}
  - {run: serverless|sls|sst|sam remove|delete, effect: delete, tags: drop}
  - {run: ansible-playbook, with: --check -C --syntax-check, effect: read, tags: check}
  - {run: ansible-playbook, effect: execute, tags: restart}

  # Containers
  - {run: docker|podman compose down|rm, with: -v --volumes, effect: delete, tags: drop database}
  - {run: docker-compose|podman-compose down|rm, with: -v --volumes, effect: delete, tags: drop database}
  - {run: docker|podman system prune, with: --volumes, effect: delete, tags: drop}
  - {run: docker|podman volume rm|remove|prune, effect: delete, tags: drop, on: name}
  - {run: docker|podman volume ls|list, effect: read, tags: list storage, on: name}
  - {run: docker|podman volume|system inspect|df, effect: read, tags: storage, on: name}
  - {run: docker|podman volume create, effect: write, tags: create, on: name}
  - {run: docker|podman rm|rmi, effect: delete, on: name, reversible: true}
  - {run: docker|podman ps|images|logs|inspect, effect: read}
  - {run: docker|podman build, effect: execute, tags: build}

  # Kubernetes
  - {run: kubectl|oc config current-context|get-contexts, effect: read, tags: workspace}
  - {run: kubectl|oc config use-context|set-context, effect: execute, tags: workspace}
  - {run: kubectx|kubens, effect: execute, tags: workspace}
  - {run: kubectl|oc|helm diff|template|lint, effect: read, tags: check, on: name}
  - {run: kubectl|oc get|describe secret*, effect: read, tags: secret, on: name}
  - {run: kubectl|oc get, effect: read, tags: list storage, on: name}
  - {run: kubectl|oc describe, effect: read, tags: storage, on: name}
  - {run: kubectl|oc logs|top, effect: read, on: name}
  - {run: kubectl|oc rollout status|history, effect: read}
  - {run: kubectl|oc rollout restart|undo, effect: execute, tags: restart}
  - {run: kubectl|oc delete pvc|pv|namespace*|ns|persistentvolume*|crd*|statefulset*|sts|project, effect: delete, tags: drop, on: name}
  # Their controllers make them again.
  - {run: kubectl|oc delete pod*|po|job*, effect: delete, on: name, reversible: true}
  - {run: kubectl|oc delete *, effect: delete, on: name}
  - {run: helm list|ls|status|get, effect: read, tags: storage, on: name}
  - {run: kubectl|oc|helm delete|uninstall, effect: delete, on: name}
  - {run: kubectl|oc|helm apply|replace|install|upgrade, effect: write, tags: deploy, on: name}
  - {run: kubectl|oc set image, effect: write, tags: deploy}
  - {run: eksctl|kind|minikube|k3d, with: delete, effect: delete, tags: drop}

  # The three big clouds, and object stores
  - {run: aws sts get-caller-identity, effect: read, tags: workspace}
  - {run: gcloud|az config|account list|get|get-value|show, effect: read, tags: workspace}
  - {run: gcloud|az config|account set|configurations, effect: execute, tags: workspace}
  - {run: az deployment * what-if|validate, effect: read, tags: check}
  - {run: az deployment * create, effect: write, tags: deploy, reversible: false}
  - {run: gcloud sql|firestore export, effect: read, tags: backup}
  - {run: az resource list, effect: read, tags: list storage}
  - {run: az group delete, effect: delete, tags: drop, on: name}
  - {run: aws lambda|ecs update-function-code|update-service, effect: write, tags: deploy, reversible: false}
  - {run: aws s3 sync, with: --delete, as: mirror}
  - {run: gsutil rsync, with: -d, as: mirror}
  - {run: gcloud storage rsync, with: --delete-unmatched*, as: mirror}
  - {run: rclone sync, as: mirror}
  - {run: aws|gcloud s3|storage cp|sync|rsync|mv, as: copy}
  - {run: gsutil|rclone|azcopy cp|rsync|copy|sync, as: copy}
  - {run: aws|gcloud s3|storage ls, effect: read, tags: list storage, on: url}
  - {run: gsutil|rclone ls|lsd|du|size, effect: read, tags: list storage, on: url}
  - {run: aws|gcloud s3|storage rm|rb, with: --recursive -r --force, effect: delete, tags: drop, on: url}
  - {run: gsutil rm, with: -r -R, effect: delete, tags: drop, on: url}
  # Only an empty bucket goes without force.
  - {run: aws s3 rb, effect: delete, on: url, reversible: true}
  - {run: aws|gcloud s3|storage rm, effect: delete, on: url}
  - {run: gsutil|rclone rm|purge|delete, effect: delete, on: name}

  # Hosted platforms
  - {run: heroku pg:reset|redis:flush, effect: delete, tags: drop database}
  - {run: heroku apps:destroy|addons:destroy|destroy, effect: delete, tags: drop, on: name}
  - {run: heroku pg:copy|pg:backups:capture|pg:backups:download, effect: read, tags: backup}
  - {run: heroku pg:psql|psql, as: sql}
  - {run: heroku|railway run, as: wrapper}
  - {run: wrangler d1 execute, as: sql}
  - {run: firebase firestore:delete|database:remove, effect: delete, tags: drop database, on: name}
  - {run: firebase use *, effect: execute, tags: workspace}
  - {run: firebase use, effect: read, tags: workspace}
  - {run: supabase|railway use|link|environment, effect: execute, tags: workspace}
  - {run: vercel|fly|flyctl|railway|wrangler rm|remove|destroy|delete, effect: delete, tags: drop, on: name}
  - {run: vercel|netlify|fly|flyctl|firebase|wrangler|serverless|sls|sam|sst|railway|kamal|eb|cap deploy|up|publish, effect: write, tags: deploy, reversible: false}
  - {run: vercel, with: --prod, effect: write, tags: deploy, reversible: false}
  - {run: aws|gcloud|az|gsutil|doctl|heroku|fly|flyctl|wrangler|supabase|stripe|vault|kubectl|oc|helm|railway|neonctl|pscale|turso|hcloud, as: verb}
