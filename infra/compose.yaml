name: talentflow

services:
  talentflow:
    build:
      context: ..
      dockerfile: infra/Dockerfile
    restart: unless-stopped
    # Reaps what PostgreSQL and the CV readers leave behind.
    init: true
    stop_grace_period: 1m
    # PostgreSQL's parallel queries need more than Docker's 64 MB.
    shm_size: 512m
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    # Plain HTTP, so for this machine alone. Others come through a proxy: see docs/tls.md.
    ports: ['127.0.0.1:4000:4000']
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:4000}
      # A proxy on the host is seen as the gateway of the network below.
      TRUSTED_PROXIES: 172.30.40.1
      TALENTFLOW_ERASURE_LEDGER: /ledger/erasures.jsonl
    volumes:
      - data:/data
      - ledger:/ledger
      - backups:/backups

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.40.0/24
          gateway: 172.30.40.1

volumes:
  data:
  ledger:
  backups:
