# Two replicas that share Valkey, behind a round-robin balancer. See docs/deployment.md.
services:
  proxy:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    deploy:
      replicas: 2
    environment:
      PLUMBLINE_TOKENS: ${PLUMBLINE_TOKENS:?Set PLUMBLINE_TOKENS to one or more bearer tokens}
      PLUMBLINE_UPSTREAM_URL: ${PLUMBLINE_UPSTREAM_URL:-}
      PLUMBLINE_STORE: redis://valkey:6379
    depends_on: [valkey]

  valkey:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    command: [valkey-server, --save, "", --maxmemory, 1gb, --maxmemory-policy, volatile-lru]

  balancer:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["127.0.0.1:8800:8800"]
    configs:
      - source: balancer
        target: /etc/nginx/conf.d/default.conf
    depends_on:
      proxy:
        condition: service_healthy

configs:
  balancer:
    content: |
      # The name resolves to both replicas. Buffering would hold back progress and notifications.
      upstream replicas {
        zone replicas 64k;
        resolver 127.0.0.11 valid=5s;
        server proxy:8800 resolve;
        keepalive 64;
      }
      server {
        listen 8800;
        client_max_body_size 4m;
        location / {
          proxy_pass http://replicas;
          proxy_http_version 1.1;
          proxy_set_header Connection "";
          proxy_set_header Host $$host;
          proxy_buffering off;
          proxy_read_timeout 1h;
        }
      }
