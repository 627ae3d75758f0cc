// Each operation is one Lua script, so that it is atomic and takes one round trip.
// KEYS: the index of conversations, then one conversation's facts, evidence, sizes and handles.
// ARGV: the idle time in ms, the most conversations, the idle time after which one gives way, then the script's own.

const PRELUDE = `
local index, facts, evidence, sizes, handles = unpack(KEYS)
local idle, most, evictable = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function exists() return redis.call('EXISTS', facts) == 1 end

local function renew()
  redis.call('ZADD', index, now, facts)
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, idle) end
end

local function create()
  if exists() then return true end
  redis.call('ZREMRANGEBYSCORE', index, '-inf', now - idle)
  if redis.call('ZCARD', index) >= most then
    local oldest = redis.call('ZRANGEBYSCORE', index, '-inf', now - evictable, 'LIMIT', 0, 1)[1]
    if not oldest then return false end
    redis.call('ZREM', index, oldest)
    redis.call('DEL', oldest, oldest .. ':evidence', oldest .. ':sizes', oldest .. ':handles')
  end
  redis.call('HSET', facts, '#lost', 0, '#evidence', 0, '#handles', 0)
  return true
end
`;

export const FULL = "full";

const reading = (body: string): string => `${PRELUDE}if not exists() then return false end\nrenew()\n${body}`;

const writing = (body: string): string =>
  `${PRELUDE}if not create() then return '${FULL}' end
local function write() ${body} end
local outcome = write()
renew()
return outcome`;

export const SCRIPTS = {
  facts: reading("return redis.call('HGETALL', facts)"),

  // Own ARGV: names and values; an empty value removes.
  setFacts: writing(`
    for at = 4, #ARGV, 2 do
      if ARGV[at + 1] == '' then redis.call('HDEL', facts, ARGV[at])
      else redis.call('HSET', facts, ARGV[at], ARGV[at + 1]) end
    end`),

  evidence: reading("return { redis.call('HGET', facts, '#lost'), redis.call('LRANGE', evidence, 0, -1) }"),

  // Own ARGV: results lost before this one, the most results, the most size, then the result and its size, if any.
  // A failed call has a negative size. Such calls are dropped first, and are no loss.
  addEvidence: writing(`
    redis.call('HINCRBY', facts, '#lost', ARGV[4])
    if not ARGV[7] then return end
    local function firstFailed()
      for at, one in ipairs(redis.call('LRANGE', sizes, 0, -1)) do
        if tonumber(one) < 0 then return at - 1, one end
      end
    end
    local count = redis.call('RPUSH', evidence, ARGV[7])
    redis.call('RPUSH', sizes, ARGV[8])
    local size = redis.call('HINCRBY', facts, '#evidence', math.abs(ARGV[8]))
    while count > tonumber(ARGV[5]) or size > tonumber(ARGV[6]) do
      local at, dropped = firstFailed()
      dropped = dropped or redis.call('LINDEX', sizes, 0)
      if not at then redis.call('HINCRBY', facts, '#lost', 1) end
      for _, list in ipairs({ evidence, sizes }) do
        redis.call('LSET', list, at or 0, '')
        redis.call('LREM', list, 1, '')
      end
      size = size - math.abs(dropped)
      count = count - 1
    end
    redis.call('HSET', facts, '#evidence', size)`),

  clearEvidence: reading(`
    redis.call('DEL', evidence, sizes)
    redis.call('HSET', facts, '#lost', 0, '#evidence', 0)`),

  // Own ARGV: the most size, then names, values and sizes.
  putHandles: writing(`
    local size = tonumber(redis.call('HGET', facts, '#handles'))
    for at = 5, #ARGV, 3 do
      if redis.call('HEXISTS', handles, ARGV[at]) == 0 then size = size + ARGV[at + 2] end
    end
    if size > tonumber(ARGV[4]) then return 0 end
    for at = 5, #ARGV, 3 do redis.call('HSETNX', handles, ARGV[at], ARGV[at + 1]) end
    redis.call('HSET', facts, '#handles', size)
    return 1`),

  // Own ARGV: names.
  getHandles: reading(`
    local values = {}
    for at = 4, #ARGV do values[at - 3] = redis.call('HGET', handles, ARGV[at]) end
    return values`),
};
