# From the root of the repository: docker build --file infra/Dockerfile --tag talentflow .
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app

COPY package.json package-lock.json .npmrc ./
COPY infra/launch infra/launch
RUN npm ci --include=dev --no-audit --no-fund

# With docs/ and README.md, which the help screen bundles.
COPY . .
RUN npm run build && npm prune --omit=dev --no-audit --no-fund

FROM ${NODE_IMAGE}

# TalentFlow makes a cluster of its own, so Debian's is not wanted.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-common \
  && echo 'create_main_cluster = false' >> /etc/postgresql-common/createcluster.conf \
  && apt-get install --yes --no-install-recommends nats-server postgresql-15 tzdata \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/infra/bin infra/bin
COPY --from=build /app/infra/launch/*.js infra/launch/
RUN ln -s /app/infra/bin/talentflow.js /usr/local/bin/talentflow \
  && install -d -o node -g node -m 700 /data /ledger /backups

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 TALENTFLOW_DATA=/data
VOLUME /data
EXPOSE 4000

HEALTHCHECK --start-period=2m CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

ENTRYPOINT ["talentflow"]
CMD ["serve"]
