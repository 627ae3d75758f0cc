FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/profiles profiles
COPY --from=build /app/suites suites
USER node
EXPOSE 8800
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:8800/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
# Binding every address needs PLUMBLINE_TOKENS.
CMD ["serve", "--host", "0.0.0.0", "--log-format", "json"]
